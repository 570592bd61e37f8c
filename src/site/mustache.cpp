#include "site/mustache.h"

#include <algorithm>
#include <charconv>

#include "report/markup.h"
#include "yaml/diagnostic.h"

namespace sponno {
namespace {

namespace mustache = kainjow::mustache;

/// The library does not say when a partial ends, so each is made to end by asking for one of this name.
constexpr std::string_view end_of_partial = "/";

mustache::mustache compiled(const std::string& name, const std::string& text) {
    mustache::mustache parsed(text);
    if (parsed.is_valid()) return parsed;
    // Such as "Unclosed tag at 120".
    const std::string& message = parsed.error_message();
    const std::size_t at = message.rfind(" at ");
    std::size_t offset = std::string::npos;
    if (at != std::string::npos) std::from_chars(message.data() + at + 4, message.data() + message.size(), offset);
    throw TemplateError(name, offset, message.substr(0, at));
}

/// Looks names up as the library does, but lets no mistake pass in silence.
class StrictContext final : public mustache::basic_context<std::string> {
public:
    StrictContext(const Templates& templates, const std::string& name, const TemplateData& data)
        : templates_(templates), open_{name}, scopes_{&data} {}

    void push(const TemplateData* data) override { scopes_.push_back(data); }
    void pop() override { scopes_.pop_back(); }

    [[nodiscard]] const TemplateData* get(const std::string& name) const override {
        if (name == ".") return scopes_.back();
        for (std::size_t depth = scopes_.size(); depth > 0; --depth) {
            const TemplateData* found = scopes_[depth - 1];
            for (std::size_t start = 0; found != nullptr && start <= name.size();) {
                const std::size_t dot = std::min(name.find('.', start), name.size());
                found = found->get(name.substr(start, dot - start));
                start = dot + 1;
            }
            if (found != nullptr) return found;
        }
        fail(name, "there is no value called " + in_quotes(name) + " here");
    }

    [[nodiscard]] const TemplateData* get_partial(const std::string& name) const override {
        if (name == end_of_partial && open_.size() > 1) {
            open_.pop_back();
            return nullptr;
        }
        const std::string file = is_mustache(name) ? name : name + ".html";
        const auto text = templates_.find(file);
        if (text == templates_.end()) fail(name, "there is no template " + in_quotes(file));
        if (std::find(open_.begin(), open_.end(), file) != open_.end())
            fail(name, in_quotes(file) + " includes itself");
        open_.push_back(file);
        if (!partials_.contains(file)) {
            compiled(file, text->second);
            // The line that includes it supplies the last newline.
            const std::size_t size = text->second.size() - (text->second.ends_with('\n') ? 1 : 0);
            partials_.emplace(file, text->second.substr(0, size) + "{{>" + std::string(end_of_partial) + "}}");
        }
        return &partials_.at(file);
    }

private:
    [[noreturn]] void fail(const std::string& name, const std::string& message) const {
        const std::string& text = templates_.at(open_.back());
        throw TemplateError(open_.back(), std::min(text.find(name + "}}"), text.find(name + " }}")), message);
    }

    const Templates& templates_;
    mutable std::vector<std::string> open_;
    mutable std::map<std::string, TemplateData> partials_;
    std::vector<const TemplateData*> scopes_;
};

}  // namespace

std::string render_template(const Templates& templates, const std::string& name, const TemplateData& data) {
    mustache::mustache parsed = compiled(name, templates.at(name));
    parsed.set_custom_escape(escape_markup);
    StrictContext context(templates, name, data);
    return parsed.render(context);
}

}  // namespace sponno

#include "page/dialect.h"

#include <md4c.h>

#include <algorithm>
#include <functional>
#include <vector>

#include "page/address.h"
#include "yaml/suggest.h"

namespace sponno {
namespace {

constexpr auto nowhere = std::string::npos;
/// Further than this, a bracket is not looked for, so that a page of open ones is still read in linear time.
constexpr std::size_t reach = 300;

/// Which bytes of a page lie in code, where nothing is markup.
std::vector<bool> code_bytes(std::string_view page, std::size_t start) {
    struct Survey {
        std::string_view page;
        std::vector<bool> code;
    } survey{page, std::vector<bool>(page.size())};
    MD_PARSER parser{};
    parser.flags = MD_FLAG_TABLES;
    parser.enter_block = parser.leave_block = [](MD_BLOCKTYPE, void*, void*) { return 0; };
    parser.enter_span = parser.leave_span = [](MD_SPANTYPE, void*, void*) { return 0; };
    parser.text = [](MD_TEXTTYPE type, const MD_CHAR* text, MD_SIZE size, void* data) {
        Survey& found = *static_cast<Survey*>(data);
        if (const auto offset = offset_in(found.page, {text, size}); offset && type == MD_TEXT_CODE) {
            std::fill_n(found.code.begin() + static_cast<std::ptrdiff_t>(*offset), size, true);
        }
        return 0;
    };
    md_parse(page.data() + start, static_cast<MD_SIZE>(page.size() - start), &parser, &survey);
    return std::move(survey.code);
}

class Masker {
public:
    Masker(const PageOutline& page, const SceneFiles& scene_files, Problems& problems)
        : page_(page), scene_files_(scene_files), problems_(problems), text_(problems.source().text()) {}

    MaskedPage run() {
        each("<!--", [&](std::size_t at) { comment(at); });
        each("[^", [&](std::size_t at) { note(at); });
        // What looked like indented code may be a footnote's second paragraph.
        if (!notes_.empty()) code_.clear();
        each("[^", [&](std::size_t at) { note_mark(at); });
        each("](", [&](std::size_t at) { address(at + 2); });
        each("~", [&](std::size_t at) {
            if (text_[at + 1] != '~' && (at == 0 || text_[at - 1] != '~')) text_[at] = mask::tilde;
        });
        return {std::move(text_), std::move(labels_)};
    }

private:
    /// Visits each place where `mark` stands outside code, and is not escaped.
    void each(std::string_view mark, const std::function<void(std::size_t)>& visit) {
        for (std::size_t at = text_.find(mark, page_.matter.end); at != nowhere; at = text_.find(mark, at + 1)) {
            if (code_.empty()) code_ = code_bytes(text_, page_.matter.end);
            if (!code_[at] && (at == 0 || text_[at - 1] != '\\')) visit(at);
        }
    }

    /// Where the line starts, if only spaces come before `at` on it.
    [[nodiscard]] std::optional<std::size_t> opens_line(std::size_t at) const {
        while (at > 0 && (text_[at - 1] == ' ' || text_[at - 1] == '\t')) --at;
        return at == 0 || text_[at - 1] == '\n' ? std::optional(at) : std::nullopt;
    }

    void comment(std::size_t at) {
        const std::size_t close = unclosed_ ? nowhere : text_.find("-->", at + 2);
        if (close == nowhere) {
            if (!unclosed_) problems_.warning({at, at + 4}, "this comment is never closed", "end it with -->");
            unclosed_ = true;
            return;
        }
        const std::size_t after = text_.find_first_not_of(" \t", close + 3);
        const bool own_lines = opens_line(at) && (after == nowhere || text_[after] == '\n');
        // Within a sentence it must not part the paragraph, nor indent it into code.
        text_.replace(at, close + 3 - at, close + 3 - at, own_lines ? ' ' : mask::nothing);
    }

    /// Just past the "]" of the label that opens at `at`, or `nowhere`.
    [[nodiscard]] std::size_t label_end(std::size_t at) const {
        const std::size_t size = std::string_view(text_).substr(at + 2, reach).find_first_of("[] \t\n");
        return size != nowhere && size > 0 && text_[at + 2 + size] == ']' ? at + size + 3 : nowhere;
    }

    [[nodiscard]] std::string label(std::size_t at, std::size_t end) const {
        return folded(unmasked(std::string_view(text_).substr(at + 2, end - at - 3)));
    }

    /// A footnote goes on in lines indented by four spaces, just as an item of a list can.
    void note(std::size_t at) {
        const std::size_t end = label_end(at);
        const std::optional<std::size_t> line = opens_line(at);
        if (end == nowhere || text_[end] != ':' || !line) return;
        constexpr std::string_view bullet = "+   ";
        const std::size_t sign = *line + bullet.size();
        notes_.insert(labels_[sign] = label(at, end));
        text_.replace(*line, end + 1 - *line, (std::string(bullet) + mask::note).append(end - sign, mask::nothing));
    }

    void note_mark(std::size_t at) {
        const std::size_t end = label_end(at);
        if (end == nowhere || text_[end] == '(') return;
        if (!notes_.contains(label(at, end))) {
            return problems_.warning({at, end}, "there is no such footnote",
                                     "add a line that begins " + text_.substr(at, end - at) + ':');
        }
        labels_[at] = label(at, end);
        text_.replace(at, end - at, std::string(1, mask::note_mark).append(end - at - 1, mask::nothing));
    }

    /// Markdown allows no space in an address, but the names of files have them.
    void address(std::size_t at) {
        std::string_view written = std::string_view(text_).substr(at, reach);
        // A copy may be called "walk (2).yaml".
        std::size_t size = 0;
        for (int depth = 0; size < written.size() && (written[size] != ')' || depth > 0); ++size) {
            depth += (written[size] == '(') - (written[size] == ')');
        }
        written = written.substr(0, std::min(size, written.find(" \"")));
        written = written.substr(0, written.find_last_not_of(' ') + 1);
        const std::string file = percent_decoded(written.substr(0, written.find('#')));
        const std::string extension = extension_of(file);
        if (written.find(' ') == nowhere || written.find_first_of("<\n") != nowhere || written.front() == ' ' ||
            extension.size() < 2 || extension.find(' ') != nowhere) {
            return;
        }
        if (scene_files_.contains(path_beside(page_.name, file).value_or(""))) {
            const auto first = text_.begin() + static_cast<std::ptrdiff_t>(at);
            std::replace(first, first + static_cast<std::ptrdiff_t>(written.size()), ' ', mask::space);
        } else {
            problems_.warning({at, at + written.size()},
                              has_yaml_extension(file) ? "there is no scene " + in_quotes(file)
                                                       : "this is printed as typed, because its address has a space",
                              has_yaml_extension(file) ? did_you_mean(file, scene_files_)
                                                       : "write it as (<" + unmasked(written) + ">)");
        }
    }

    const PageOutline& page_;
    const SceneFiles& scene_files_;
    Problems& problems_;
    std::string text_;
    std::vector<bool> code_;
    std::map<std::size_t, std::string> labels_;
    std::set<std::string> notes_;
    bool unclosed_ = false;
};

}  // namespace

MaskedPage mask_page(const PageOutline& page, const SceneFiles& scene_files, Problems& problems) {
    return Masker(page, scene_files, problems).run();
}

std::string unmasked(std::string_view text) {
    std::string clear;
    for (const char byte : text) {
        if (byte == mask::nothing || byte == mask::note || byte == mask::note_mark) continue;
        clear += byte == mask::tilde ? '~' : byte == mask::space ? ' ' : byte;
    }
    return clear;
}

std::optional<std::size_t> offset_in(std::string_view page, std::string_view part) {
    const std::less<> before;
    if (part.data() == nullptr || before(part.data(), page.data()) ||
        before(page.data() + page.size(), part.data() + part.size())) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(part.data() - page.data());
}

}  // namespace sponno

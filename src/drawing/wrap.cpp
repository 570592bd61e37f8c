#include "drawing/wrap.h"

#include <algorithm>
#include <cctype>

#include "drawing/segments.h"
#include "drawing/shaping.h"

namespace sponno {
namespace {

/// A stretch that stays on one line if it can.
struct Word {
    std::size_t source = 0;
    std::string text;
    bool may_start_line = true;
};

/// Scripts that put no spaces between words are all at U+0800 or above, where UTF-8 takes three bytes.
bool may_hold_several_words(std::string_view text) {
    return std::any_of(text.begin(), text.end(), [](char byte) { return static_cast<unsigned char>(byte) >= 0xe0; });
}

/// Each newline and each stretch of spaces is a word too.
std::vector<Word> words_of(std::span<const StyledText> paragraph) {
    std::vector<Word> words;
    bool after_space = true;
    for (std::size_t source = 0; source < paragraph.size(); ++source) {
        for (std::string_view rest = paragraph[source].text; !rest.empty();) {
            const bool space = rest[0] == ' ' || rest[0] == '\n';
            const std::size_t size = rest[0] == '\n' ? 1
                                     : space         ? rest.find_first_not_of(' ')
                                                     : rest.find_first_of(" \n");
            const std::string_view text = rest.substr(0, size);
            rest.remove_prefix(text.size());
            if (space) {
                words.push_back({source, std::string(text), true});
            } else if (may_hold_several_words(text)) {
                for (std::string& part : unbreakable_parts(printable(text))) {
                    words.push_back({source, std::move(part), after_space});
                    after_space = true;
                }
            } else {
                // A number stays with its unit.
                const bool unit = text.starts_with("mm") && text.size() <= 3 && words.size() >= 2 &&
                                  words.back().text == " " &&
                                  std::isdigit(static_cast<unsigned char>(words[words.size() - 2].text.back())) != 0;
                if (unit) words.back().may_start_line = false;
                words.push_back({source, printable(text), after_space && !unit});
            }
            after_space = space;
        }
    }
    return words;
}

class LineFiller {
public:
    LineFiller(std::span<const StyledText> paragraph, double width) : paragraph_(paragraph), width_(width) {}

    /// Takes words between which a line should not end.
    void add(std::span<const Word> words) {
        if (words[0].text == "\n") return end_line();
        double needed = 0;
        for (const Word& word : words) needed += width_of(word.source, word.text);
        if (words[0].text[0] != ' ' && !fits(needed)) end_line();
        for (const Word& word : words) {
            if (needed <= width_ || word.text[0] == ' ') {
                append(word.source, word.text);
                continue;
            }
            for (const std::string& letter : letters_of(word.text)) {
                if (!fits(width_of(word.source, letter))) end_line();
                append(word.source, letter);
            }
        }
    }

    std::vector<WrappedLine> finish() {
        if (!line_.pieces.empty()) end_line();
        return std::move(lines_);
    }

private:
    [[nodiscard]] double width_of(std::size_t source, std::string_view text) const {
        return text_width(text, paragraph_[source].font);
    }
    [[nodiscard]] bool fits(double more) const { return line_.pieces.empty() || used_ + more <= width_; }

    void append(std::size_t source, const std::string& text) {
        if (line_.pieces.empty() || line_.pieces.back().source != source) line_.pieces.push_back({source});
        line_.pieces.back().text += text;
        used_ += width_of(source, text);
    }

    void end_line() {
        while (!line_.pieces.empty()) {
            std::string& last = line_.pieces.back().text;
            last.erase(last.find_last_not_of(' ') + 1);
            if (!last.empty()) break;
            line_.pieces.pop_back();
        }
        // Measured again as a whole, since kerning reaches across spaces.
        for (WrappedLine::Piece& piece : line_.pieces) {
            piece.x = line_.width;
            piece.width = width_of(piece.source, piece.text);
            line_.width += piece.width;
        }
        lines_.push_back(std::move(line_));
        line_ = {};
        used_ = 0;
    }

    std::span<const StyledText> paragraph_;
    double width_;
    std::vector<WrappedLine> lines_;
    WrappedLine line_;
    double used_ = 0;
};

}  // namespace

std::vector<WrappedLine> wrap(std::span<const StyledText> paragraph, double width) {
    const std::vector<Word> words = words_of(paragraph);
    LineFiller filler(paragraph, width);
    for (std::size_t first = 0, end = 0; first < words.size(); first = end) {
        for (++end; end < words.size() && !words[end].may_start_line;) ++end;
        filler.add(std::span(words).subspan(first, end - first));
    }
    return filler.finish();
}

std::string shortened(std::string_view text, const Font& font, double width) {
    std::string whole = printable(text);
    if (text_width(whole, font) <= width) return whole;
    std::string kept;
    for (const std::string& letter : letters_of(whole)) {
        if (text_width(kept + letter + "…", font) > width) break;
        kept += letter;
    }
    kept.erase(kept.find_last_not_of(' ') + 1);
    return kept + "…";
}

}  // namespace sponno

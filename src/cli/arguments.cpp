#include "cli/arguments.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "project/disk.h"
#include "project/jobs.h"
#include "yaml/diagnostic.h"
#include "yaml/suggest.h"

namespace sponno {
namespace {

constexpr const char* overview = R"(Examples:
  sponno init club                         start a project in the folder club
  sponno check charge.yaml                 is each move legal?
  sponno explain charge.yaml               why, in an umpire's words
  sponno render charge.yaml -o charge.pdf  draw it at true size
  sponno build                             turn scenes/ into a site in output/
  sponno serve                             push the bases around in a browser

"sponno COMMAND --help" tells more.
Exit: 0 all as expected; 1 an unexpected verdict or stale output; 2 bad input.)";

CLI::Validator one_of(const std::vector<std::string_view>& choices) {
    return {[choices](std::string& word) {
                for (const std::string_view choice : choices) {
                    if (!same_word(word, choice)) continue;
                    word = choice;
                    return std::string();
                }
                return "choose " + list_of_choices(choices) + ", not " + in_quotes(word);
            },
            ""};
}

CLI::Validator whole_number(int least, int most) {
    return {[=](std::string& word) {
                const bool digits =
                    !word.empty() && word.size() < 9 && word.find_first_not_of("0123456789") == word.npos;
                if (!digits || std::stoi(word) < least || std::stoi(word) > most) {
                    return "give a whole number from " + std::to_string(least) + " to " + std::to_string(most) +
                           ", not " + in_quotes(word);
                }
                // CLI11 would read a leading zero as octal.
                word = std::to_string(std::stoi(word));
                return std::string();
            },
            ""};
}

class CommandLine {
public:
    CommandLine() {
        arguments_.jobs = default_jobs();
        app_.footer(overview);
        app_.set_version_flag("--version", "sponno " SPONNO_VERSION, "Print the version");
        app_.require_subcommand(0, 1);
        add_common(app_);
        add_check();
        add_scene(command("explain", "Give the reasoning behind each verdict", "  sponno explain charge.yaml"));
        add_scene(command("solve", "Print the position after the moves, as a scene",
                          "  sponno solve charge.yaml > after.yaml"));
        add_options();
        add_render();
        add_build();
        command("init", "Start a small working project", "  sponno init club && cd club && sponno build")
            .add_option("DIR", arguments_.output, "The folder to start it in")
            ->required()
            ->type_name("");
        command("schema", "Print the JSON Schema of a scene, for text editors", "  sponno schema > scene.schema.json");
        command("edition", "Print a built-in edition in full, with all its words, to copy from",
                "  sponno edition > club.yaml\n"
                "  sponno edition dbm-2.1")
            .add_option("NAME", arguments_.rules, "dbm-3.0 (default) or dbm-2.1")
            ->type_name("");
        add_serve();
    }

    std::optional<Arguments> parse(int count, const char* const* words) {
        try {
            app_.parse(count, words);
        } catch (const CLI::CallForHelp&) {
            write_standard_output(app_.help());
            return std::nullopt;
        } catch (const CLI::CallForVersion&) {
            write_standard_output(app_.version() + '\n');
            return std::nullopt;
        } catch (const CLI::ParseError& error) {
            throw UsageError(complaint(error));
        }
        if (app_.get_subcommands().empty()) throw UsageError("a command is needed\n\n" + app_.help());
        arguments_.command = app_.get_subcommands().front()->get_name();
        return arguments_;
    }

private:
    std::string complaint(const CLI::ParseError& error) const {
        const std::vector<CLI::App*> chosen = app_.get_subcommands();
        const CLI::App& app = chosen.empty() ? app_ : *chosen.front();
        std::string message = error.what();
        if (const std::vector<std::string> extra = app_.remaining(true); !extra.empty()) {
            const std::string& word = extra.front();
            const bool option = word.starts_with('-');
            std::vector<std::string> known = option ? std::vector<std::string>() : commands_;
            for (const CLI::Option* each : app.get_options()) {
                if (option && each->nonpositional()) known.push_back(each->get_name());
            }
            message = option ? "unknown option " : chosen.empty() ? "unknown command " : "unexpected argument ";
            message += in_quotes(word);
            const std::string hint = did_you_mean(word, known);
            if (!hint.empty() && (option || chosen.empty())) message += "; " + hint;
        }
        return message + "\nSee \"sponno " + (chosen.empty() ? "" : app.get_name() + ' ') + "--help\".";
    }

    void add_common(CLI::App& app) {
        app.get_formatter()->column_width(28);
        app.add_option("-j,--jobs", arguments_.jobs, "How many scenes to work on at once (default: all cores)")
            ->transform(whole_number(1, 1024))
            ->type_name("N");
        app.add_flag("-q,--quiet", arguments_.quiet, "Print only what is wrong");
    }

    CLI::App& command(const std::string& name, const std::string& description, const std::string& examples) {
        CLI::App& app = *app_.add_subcommand(name, description);
        app.footer("Examples:\n" + examples);
        add_common(app);
        commands_.push_back(name);
        return app;
    }

    void add_rules(CLI::App& app) {
        app.add_option("--rules", arguments_.rules, "Judge by dbm-3.0, dbm-2.1 or an edition file instead")
            ->type_name("EDITION");
    }

    void add_scene(CLI::App& app) {
        app.add_option("SCENE", arguments_.paths, "A scene, or - for standard input")
            ->required()
            ->expected(1)
            ->allow_extra_args(false)
            ->type_name("");
        add_rules(app);
    }

    void add_paths(CLI::App& app) {
        app.add_option("PATH", arguments_.paths, "Scenes, folders of scenes, or - for standard input")
            ->required()
            ->type_name("");
        add_rules(app);
    }

    void add_source(CLI::App& app) {
        app.add_option("SOURCE", arguments_.source, "The folder of pages and scenes (default: scenes)")->type_name("");
    }

    void add_check() {
        CLI::App& app = command("check", "Judge every move, and compare it with its \"expect\"",
                                "  sponno check scenes\n"
                                "  sponno check charge.yaml --rules dbm-2.1\n"
                                "  sponno check scenes --format junit > report.xml");
        add_paths(app);
        app.add_option("--format", arguments_.format, "text (default), json, junit or github")
            ->transform(one_of({"text", "json", "junit", "github"}))
            ->type_name("FORMAT");
    }

    void add_options() {
        CLI::App& app = command("options", "List the enemy edges that an element can and cannot reach",
                                "  sponno options charge.yaml A\n"
                                "  sponno options charge.yaml A --format json");
        add_scene(app);
        app.add_option("ELEMENT", arguments_.element, "The name of the element to move")->required()->type_name("");
        app.add_option("--format", arguments_.format, "text (default) or json")
            ->transform(one_of({"text", "json"}))
            ->type_name("FORMAT");
    }

    void add_render() {
        CLI::App& app = command("render", "Draw scenes to scale, as SVG, PDF or PNG",
                                "  sponno render charge.yaml -o charge.pdf\n"
                                "  sponno render charge.yaml --figure II --dpi 300 -o after.png\n"
                                "  sponno render scenes -o figures --type pdf");
        add_paths(app);
        app.add_option("-o,--output", arguments_.output,
                       "A .svg, .pdf or .png file, a folder, or - for standard output")
            ->required()
            ->type_name("PATH");
        app.add_option("--type", arguments_.type, "svg (default), pdf or png, for a folder or standard output")
            ->transform(one_of({"svg", "pdf", "png"}))
            ->type_name("TYPE");
        app.add_option("--figure", arguments_.figure, "Draw only the panel with this label")->type_name("LABEL");
        app.add_option("--dpi", arguments_.dpi, "The resolution of a PNG (default: 200)")
            ->transform(whole_number(10, 9600))
            ->type_name("N");
        app.add_option("--legend", arguments_.legend, "full (default), verdict, or none for the bare picture")
            ->transform(one_of({"full", "verdict", "none"}))
            ->type_name("KIND");
        app.add_option("--columns", arguments_.columns, "How many panels stand side by side on a sheet")
            ->transform(whole_number(1, 100))
            ->type_name("N");
        app.add_option("--units", arguments_.units, "mm (default), paces or inches, for every length shown")
            ->transform(one_of({"mm", "paces", "inches"}))
            ->type_name("UNITS");
        app.add_option("--lettering", arguments_.lettering, "In SVG: outlines (default), or text that can be edited")
            ->transform(one_of({"outlines", "text"}))
            ->type_name("KIND");
        app.add_flag("--force", arguments_.force, "Draw a scene that fails its check, marked as such");
    }

    void add_build() {
        CLI::App& app = command("build", "Turn pages and scenes into a site and handouts",
                                "  sponno build\n"
                                "  sponno build --check\n"
                                "  sponno build rulings -o public --paper letter");
        add_source(app);
        app.add_option("-o,--output", arguments_.output, "The folder for the site (default: output)")->type_name("DIR");
        CLI::Option* check =
            app.add_flag("--check", arguments_.check, "Write nothing; fail if the site is out of date");
        app.add_option("--paper", arguments_.paper, "a4 (default) or letter")
            ->transform(one_of({"a4", "letter"}))
            ->type_name("PAPER");
        app.add_option("--size", arguments_.size, "Handouts at true size (default), or reduced to fit a few sheets")
            ->transform(one_of({"true", "fit"}))
            ->type_name("true|fit");
        app.add_option("--table", arguments_.table, "The file that \"make web\" builds; gives each figure \"Try it\"")
            ->type_name("FILE");
        app.add_option("--templates", arguments_.templates, "A folder of templates to use instead of the built-in ones")
            ->type_name("DIR");
        app.add_flag("--force", arguments_.force, "Draw scenes that fail their check, marked as such")->excludes(check);
        app.add_flag("--redraw", arguments_.redraw, "Make everything again, changed or not")->excludes(check);
        app.add_option("--format", arguments_.format, "text (default) or github")
            ->transform(one_of({"text", "github"}))
            ->type_name("FORMAT");
    }

    void add_serve() {
        CLI::App& app = command("serve", "Open the editor and the site, on this computer only",
                                "  sponno serve\n"
                                "  sponno serve rulings --port 8080");
        add_source(app);
        app.add_option("--port", arguments_.port, "The port to listen on; 0 takes any that is free")
            ->transform(whole_number(0, 65535))
            ->type_name("N");
    }

    CLI::App app_{"Checked, true-scale diagrams for the wargame DBM.", "sponno"};
    Arguments arguments_;
    std::vector<std::string> commands_;
};

}  // namespace

std::optional<Arguments> parse_arguments(int count, const char* const* words) {
    return CommandLine().parse(count, words);
}

}  // namespace sponno

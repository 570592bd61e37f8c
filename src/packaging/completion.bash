# Completes sponno's commands, options and their values in bash.

# Offers folders, and files whose names end in one of the given extensions.
_sponno_files() {
    local extension
    compopt -o filenames 2>/dev/null
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(
        compgen -d -- "$current"
        for extension in "$@"; do compgen -f -X "!*.$extension" -- "$current"; done
    )
}

_sponno_words() { mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -W "$1" -- "$current"); }

_sponno() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local commands="check explain solve options render build init schema edition serve" command="" options word
    COMPREPLY=()
    # Bash splits --paper=a4 into three words.
    if [[ $current == = ]]; then
        current=""
    elif [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ -z $command && " $commands " == *" $word "* ]] && command=$word
    done

    case "$command $previous" in
        "check --format") _sponno_words "text json junit github" ;;
        "build --format") _sponno_words "text github" ;;
        "options --format") _sponno_words "text json" ;;
        *" --legend") _sponno_words "full verdict none" ;;
        *" --units") _sponno_words "mm paces inches" ;;
        *" --lettering") _sponno_words "outlines text" ;;
        *" --size") _sponno_words "true fit" ;;
        *" --table") _sponno_files html ;;
        *" --type") _sponno_words "svg pdf png" ;;
        *" --paper") _sponno_words "a4 letter" ;;
        *" --rules") _sponno_words "dbm-3.0 dbm-2.1" && _sponno_files yaml yml ;;
        "render -o" | "render --output") _sponno_files svg pdf png ;;
        *" -o" | *" --output" | *" --templates") _sponno_files ;;
        *" -j" | *" --jobs" | *" --dpi" | *" --port" | *" --figure" | *" --columns") ;;
        *)
            case $command in
                "") options="--version" ;;
                check | options) options="--rules --format" ;;
                explain | solve) options="--rules" ;;
                render) options="--rules --output --type --figure --dpi --legend --columns --units --lettering --force" ;;
                build) options="--output --check --paper --size --table --templates --force --redraw --format" ;;
                serve) options="--port" ;;
            esac
            case "$command $current" in
                *" -"*) _sponno_words "$options --help --jobs --quiet" ;;
                " "*) _sponno_words "$commands" ;;
                check* | explain* | solve* | options* | render*) _sponno_files yaml yml ;;
                edition*) _sponno_words "dbm-3.0 dbm-2.1" ;;
                build* | init* | serve*) _sponno_files ;;
            esac
            ;;
    esac
}

complete -F _sponno sponno

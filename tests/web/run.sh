#!/bin/bash
# Runs the table's own tests, and the editor's with the table in place of the server.
# Usage: run.sh BUILD
set -u

SPONNO_TABLE=$(realpath "$1/web/sponno.html")
export SPONNO_TABLE
"$1/tests/test_serve" '[browser]~[server]' &
editor=$!
"$1/tests/test_web" '[table]'
table=$?
wait "$editor" && exit "$table"

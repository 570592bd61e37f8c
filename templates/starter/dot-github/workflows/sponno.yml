# Checks every verdict, and that output/ is up to date with scenes/.
#
# First set the repository variable SPONNO_GIT_URL (Settings > Secrets and variables > Actions > Variables) to the
# address that you cloned sponno from.
name: sponno
on: [push, pull_request]
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - name: Install sponno
        env:
          SPONNO_GIT_URL: ${{ vars.SPONNO_GIT_URL }}
        run: |
          apt-get update && apt-get install -y git make
          git clone --depth 1 "${SPONNO_GIT_URL:?is not set; see the top of .github/workflows/sponno.yml}" /tmp/sponno
          make -C /tmp/sponno install
      - uses: actions/checkout@v4
      - name: Check the scenes and the site
        run: sponno build --check --format github

# Checks every verdict, and that output/ is up to date; then publishes the main branch with GitHub Pages.
# Once, set Settings > Pages > Source to "GitHub Actions".
name: sponno
on: [push, pull_request]

# Where to get sponno, and which commit of it. To upgrade, change the commit. They stand here, and not in the
# repository's variables, which a pull request from a fork cannot read.
env:
  SPONNO_GIT_URL: "{sponno_git_url}"
  SPONNO_COMMIT: "{sponno_commit}"

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - name: Prepare
        run: |
          : "${SPONNO_GIT_URL:?is empty; fill it in at the top of .github/workflows/sponno.yml}"
          : "${SPONNO_COMMIT:?is empty; fill it in at the top of .github/workflows/sponno.yml}"
          apt-get update
          apt-get install -y ca-certificates git make zstd
      - name: Look for sponno in the cache
        id: cache
        uses: actions/cache/restore@v4
        with:
          path: /opt/sponno
          key: sponno-debian-12-${{ env.SPONNO_COMMIT }}
      - name: Build sponno and the table
        if: steps.cache.outputs.cache-hit != 'true'
        run: |
          git clone "$SPONNO_GIT_URL" /tmp/sponno
          git -C /tmp/sponno checkout --detach "$SPONNO_COMMIT"
          make -C /tmp/sponno web package
          mkdir -p /opt/sponno
          cp /tmp/sponno/build/*.deb /tmp/sponno/build/web/sponno.html /opt/sponno
      - name: Keep it for next time
        if: steps.cache.outputs.cache-hit != 'true'
        uses: actions/cache/save@v4
        with:
          path: /opt/sponno
          key: ${{ steps.cache.outputs.cache-primary-key }}
      - name: Install sponno
        run: apt-get install -y /opt/sponno/*.deb
      - uses: actions/checkout@v4
      - name: Check the scenes and the site
        run: sponno build --check --format github
      - name: Add "Try it" to every figure
        run: sponno build --table /opt/sponno/sponno.html --format github
      - uses: actions/upload-pages-artifact@v3
        with:
          path: output

  publish:
    needs: check
    if: github.event_name == 'push' && github.ref_name == github.event.repository.default_branch && !github.event.repository.fork
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

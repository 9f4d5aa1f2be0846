# This has not been run. It needs Pages to be set to "GitHub Actions", and its environment to allow tags.
name: Release the one-file page

on:
  release:
    types: [published]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: python -m pip install ".[test]"
      - run: worksheets bundle
      - run: python -m pytest --thorough tests/web/test_one_file.py
        env:
          WORKSHEETS_HTML: worksheets.html
          WORKSHEETS_REQUIRE_BROWSER: "1"
      - run: gh release upload "$TAG" worksheets.html --clobber
        env:
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ github.event.release.tag_name }}
      - run: mkdir site && cp worksheets.html site/ && cp worksheets.html site/index.html
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4

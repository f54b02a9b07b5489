# Publishes the book to GitHub Pages. In a fork, enable workflows and set Settings > Pages > Source to "GitHub Actions".
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: rustup update stable && rustup default stable
      - uses: actions/cache@v4
        with:
          path: |
            .tools
            target
          key: build-${{ hashFiles('Cargo.lock', 'x') }}
      - run: ./x package
      - run: target/release/reconcile check content
      - uses: actions/upload-artifact@v4
        with:
          name: release
          path: target/package/*.tar.gz
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/package/reconcile/site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4

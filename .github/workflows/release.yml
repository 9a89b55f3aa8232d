name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
        with:
          # The package records its commit's ancestry.
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - name: Check that the tag is the project's version
        run: grep -Fx "  <version>${GITHUB_REF_NAME#v}</version>" pom.xml
      - run: mvn -B -ntp verify -Pall-platforms
      - name: Sum
        working-directory: target
        run: sha256sum ablate-*.tar.gz >SHA256SUMS
      - uses: actions/upload-artifact@v4
        with:
          name: package
          path: |
            target/ablate-*.tar.gz
            target/SHA256SUMS

  # A job of its own, so that nothing that the build downloads can write to the repository.
  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: package
      - env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" ablate-*.tar.gz SHA256SUMS --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes

# For a Python library with an ablate.toml. Set these CI/CD variables:
#   ABLATE_PACKAGE             the address of a release's ablate-VERSION.tar.gz
#   ABLATE_URL, ABLATE_TOKEN   for the nightly job alone: protect and mask the token
.ablate:
  image: python:3.12-bookworm
  variables:
    GIT_DEPTH: 0
  before_script:
    - apt-get update && apt-get install -y openjdk-17-jre-headless
    - mkdir /opt/ablate && curl -fsSL "$ABLATE_PACKAGE" | tar -xz -C /opt/ablate --strip-components=1
    - export PATH="/opt/ablate/bin:$PATH"

benchmark-merge-request:
  extends: .ablate
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  script:
    - ablate check --base "$CI_MERGE_REQUEST_DIFF_BASE_SHA" --junit check.xml --summary check.md
  artifacts:
    when: always
    paths: [check.md]
    reports:
      junit: check.xml

benchmark-nightly:
  extends: .ablate
  rules:
    - if: $CI_PIPELINE_SOURCE == "schedule"
  script:
    - python3 -m venv /opt/venv && env -u ABLATE_TOKEN /opt/venv/bin/pip install .
    - ablate run benchmarks/suite.toml --python /opt/venv/bin/python --label python --output nightly.json
    - ablate submit nightly.json --project "$CI_PROJECT_NAME"

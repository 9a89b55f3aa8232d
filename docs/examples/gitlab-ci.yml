# For a Python library with an ablate.toml. Set these CI/CD variables:
#   ABLATE_REPOSITORY          where to clone Ablate from
#   ABLATE_URL, ABLATE_TOKEN   for the nightly job alone: protect and mask the token
.ablate:
  image: node:20-bookworm
  variables:
    GIT_DEPTH: 0
  before_script:
    - apt-get update && apt-get install -y openjdk-17-jdk-headless maven python3-venv
    - git clone --depth 1 "$ABLATE_REPOSITORY" /opt/ablate
    - export PATH="/opt/ablate:$PATH"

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

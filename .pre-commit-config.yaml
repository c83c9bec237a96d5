# The quick checks, for a commit and for .ci/run alike. Each reads the whole project, with the tools' versions
# from pyproject.toml.
repos:
  - repo: local
    hooks:
      - &check
        id: ruff-check
        name: ruff check
        entry: run.py dev exec ruff check
        language: script
        pass_filenames: false
        always_run: true
      - { <<: *check, id: ruff-format, name: ruff format, entry: run.py dev exec ruff format --check }
      - { <<: *check, id: mypy, name: mypy, entry: run.py dev exec mypy }
      - { <<: *check, id: imports, name: import contracts, entry: run.py dev exec lint-imports }

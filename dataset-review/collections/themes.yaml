# yaml-language-server: $schema=../schemas/collections.json
collections:
  - id: climate-finance
    name: Climate finance
    description: Funding that cities and their partners can apply for. Invented samples.
    datasets:
      - id: cl-fomento-grants
      - id: cl-fomento-loans
      - id: cl-fund-calls

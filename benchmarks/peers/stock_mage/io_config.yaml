version: 0.1.1
default:
  AWS_ACCESS_KEY_ID: "{{ env_var('AWS_ACCESS_KEY_ID') }}"
  AWS_SECRET_ACCESS_KEY: "{{ env_var('AWS_SECRET_ACCESS_KEY') }}"
  AWS_ENDPOINT: "{{ env_var('AWS_ENDPOINT_URL') }}"
  AWS_REGION: us-east-1
  POSTGRES_SCHEMA: peer

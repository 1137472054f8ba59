format: 1
policy: habit
days: 3
hours: 9-11
models: {judge: openai/NAME}
tuning: {rank: 4, from_base: true}
servers:
  judge: {url: "http://localhost:8000/v1", key_variable: MY_KEY, concurrency: 2, timeout: 30, retries: 1}

format: 1
name: Jo
persona: Jo kept this diary.

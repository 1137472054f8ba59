format: 1
days:
- {9: have breakfast, 20: read a book}

# Words of research articles.
version: 1

steps:
<<<<<<< HEAD
  - log: a
=======
  - log: b
>>>>>>> other

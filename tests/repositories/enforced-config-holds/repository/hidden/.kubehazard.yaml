exclude: [.]

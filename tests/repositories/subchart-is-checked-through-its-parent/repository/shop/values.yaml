cart: {enabled: true, unavailable: 0}

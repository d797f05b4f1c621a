owner: shop

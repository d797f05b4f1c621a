step "Flux gives every Service a port, so one that it doesn't reach yet may well lack one."
findings --select api-refuses
step "It patches only one Service by name."
edit flux/cart.yaml 'kind: Service}' 'kind: Service, name: cart}'
findings --select api-refuses

front: {}

# needs: helm
findings --kubernetes-version 1.31
findings --kubernetes-version 1.32

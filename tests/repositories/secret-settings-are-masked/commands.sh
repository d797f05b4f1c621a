run render

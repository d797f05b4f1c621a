step "Each makes two more, under new names."
findings --select syntax | grep -e over-limit -e ^exit | sed -n '1p; $p'

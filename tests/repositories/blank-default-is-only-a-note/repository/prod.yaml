claim: data

title: {bridge: Use a ten}

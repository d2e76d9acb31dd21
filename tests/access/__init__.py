"""Who may reach what. Each subject's module adds its routes, its players' actions and its secrets."""

CATALOGUES = ("everything",)

from .gateway import complete, known_models

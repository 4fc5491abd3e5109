version: 1
description: biomedical under other conventions
extends: biomedical
salience: craft
confidence: craft
unreported: [relative]

version: 1
description: biomedical under other conventions
extends: biomedical
salience: general
confidence: general
unreported: [relative]

// The wasm counts the characters of names and symbols with this, and Firefox before 125 lacks it.

import { Segmenter } from "unicode-segmenter/intl-adapter";

/*! unicode-segmenter: Copyright (c) 2024 Hyeseong Kim, MIT License */
Object.assign(Intl, { Segmenter });

package hunch.app.ui.screen.together;

import hunch.app.model.GuessGame;
import hunch.app.model.StoredNames;
import hunch.core.together.SecretRules;

/** The games that have a secret to find. */
enum SecretGame {
    NUMBER,
    LETTER,
    WORD,
    DETECTIVE;

    static SecretGame of(SecretRules rules) {
        return rules instanceof SecretRules.Guessing guessing
                ? valueOf(GuessGame.of(guessing.rules()).name())
                : DETECTIVE;
    }

    /** Its name in style sheets. */
    String id() {
        return StoredNames.name(this);
    }

    /** See {@link Contest#isRefereed}. */
    boolean isRefereed() {
        return this == NUMBER || this == LETTER;
    }
}

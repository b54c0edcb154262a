package hunch.app.model;

import hunch.core.challenge.NamesInText;
import hunch.core.challenge.PlayerName;
import java.util.Optional;

/**
 * Someone who plays on this machine.
 *
 * @param id never changes, and is higher for those who came later
 * @param name empty until one is given, as for someone who plays alone
 */
public record Player(long id, String name, Picture picture) {
    /** The owner of all that was stored before there were players. */
    public static final Player FIRST = new Player(1, "", Picture.STAR);

    /** Whatever its case, spacing or Unicode form. */
    public boolean isCalled(PlayerName other) {
        return givenName().equals(Optional.of(other));
    }

    public Optional<PlayerName> givenName() {
        return NamesInText.name(name);
    }

    /** Each has a shape and a colour of its own, so that a child who cannot read yet finds theirs. */
    public enum Picture {
        STAR,
        HEART,
        MOON,
        FLOWER,
        BOLT,
        FISH,
        CROWN,
        ROCKET
    }
}

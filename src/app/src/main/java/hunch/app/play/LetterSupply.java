package hunch.app.play;

import hunch.app.model.Setting;
import hunch.app.store.Settings;
import hunch.core.guess.Host;
import hunch.core.guess.LetterList;
import hunch.core.guess.Match;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The letter list in use, and how far into it play has come. */
public final class LetterSupply {
    private record Place(LetterList list, int position) {}

    private final @Nullable Settings memory;
    private @Nullable Place place;
    private String name = "";

    /** With {@code memory}, the built-in list carries on from where the last launch left it. */
    public LetterSupply(@Nullable Settings memory) {
        this.memory = memory;
    }

    /** On a fault, the list in use stays. */
    public void open(Path file) throws LetterFileException {
        place = new Place(LetterFile.read(file), 0);
        name = file.getFileName().toString();
    }

    public void useBuiltIn() {
        place = null;
        name = "";
    }

    public void restart() {
        moveTo(0);
    }

    /** The file's name, or empty for the built-in list. */
    public String name() {
        return name;
    }

    public int size() {
        return place().list().size();
    }

    /** The index of the next letter to be dealt. */
    public int position() {
        return place().position();
    }

    /** A short list shortens the match, except against Tricky, who takes no letters. */
    public int mostGames(Host host) {
        return host == Host.TRICKY ? Match.MAX_GAMES : Math.min(Match.MAX_GAMES, size());
    }

    List<Integer> deal(int count) {
        List<Integer> secrets = place().list().deal(position(), count);
        moveTo((position() + count) % size());
        return secrets;
    }

    // The built-in list is read when first needed, to keep it off the way to the first frame.
    private Place place() {
        if (place == null) {
            LetterList list = LetterFile.builtIn();
            place = new Place(
                    list,
                    memory != null
                                    && memory.get(Setting.LETTER_LIST)
                                            == list.letters().hashCode()
                            ? memory.get(Setting.LETTER_POSITION) % list.size()
                            : 0);
        }
        return place;
    }

    private void moveTo(int index) {
        LetterList list = place().list();
        place = new Place(list, index);
        if (memory != null && name.isEmpty()) {
            memory.set(Setting.LETTER_POSITION, index);
            memory.set(Setting.LETTER_LIST, list.letters().hashCode());
        }
    }
}

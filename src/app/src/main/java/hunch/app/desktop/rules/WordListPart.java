package hunch.app.desktop.rules;

import hunch.app.desktop.base.Choice;
import hunch.app.desktop.base.Natives;
import hunch.app.model.Setting;
import hunch.app.play.Preferences;
import hunch.app.text.Words;
import hunch.core.guess.Alphabet;
import hunch.core.guess.WordList;
import hunch.core.guess.WordScale;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Word's secrets: the built-in words, or an own list in some alphabet. */
public final class WordListPart extends ListPart {
    private static final Setting<String> NAME = Setting.text("wordListName", "").perPlayer();
    private static final int SAMPLE = 3;

    private final Preferences preferences;
    private String name = "";

    public WordListPart(Words words, Natives natives, GuessForm form, Preferences preferences) {
        super(
                words,
                natives,
                form,
                ownList(form)
                        .map(list -> new Source(preferences.get(NAME), list.text()))
                        .orElse(null));
        this.preferences = preferences;
        form.getAlphabet().valueProperty().subscribe(alphabet -> refresh());
        form.onPreset(this::useBuiltIn);
    }

    private static Optional<WordList> ownList(GuessForm form) {
        return ((WordScale) form.wordScale().get()).ownList();
    }

    public Choice<Alphabet> getAlphabet() {
        return form.getAlphabet();
    }

    @Override
    String builtInName() {
        return words.text("list.everydayWords");
    }

    @Override
    String adopt(@Nullable Source source) {
        if (source == null) {
            form.wordScale().set(WordScale.BUILT_IN);
            return words.text("list.aboutEveryday", WordScale.BUILT_IN.secrets().count());
        }
        WordList list = WordList.parse(source.text(), getAlphabet().getValue());
        name = source.name();
        form.wordScale().set(WordScale.of(list));
        List<String> all = list.words();
        String sample = String.join(", ", all.subList(0, Math.min(SAMPLE, all.size())));
        return withTitleNote(
                words.text("list.aboutWords", all.size(), sample, all.size() - SAMPLE), list.skippedTitle());
    }

    // The words themselves are part of the rules, and are kept with them.
    @Override
    void keep() {
        preferences.set(NAME, name);
    }
}

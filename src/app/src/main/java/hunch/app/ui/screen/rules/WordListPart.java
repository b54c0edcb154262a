package hunch.app.ui.screen.rules;

import hunch.app.model.Setting;
import hunch.app.service.lists.ListFile;
import hunch.app.service.settings.Preferences;
import hunch.app.ui.mvvm.Choice;
import hunch.app.ui.mvvm.PlatformServices;
import hunch.app.ui.mvvm.ViewContext;
import hunch.core.guess.Alphabet;
import hunch.core.guess.Scale;
import hunch.core.guess.WordList;
import hunch.core.guess.WordScale;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Word's secrets: the built-in words, or an own list in some alphabet. */
public final class WordListPart extends ListPart<WordListPart.Own> {
    /** A word list and its file's name. */
    record Own(String name, Scale scale) {}

    private static final Setting<String> NAME = Setting.text("wordListName", "").perPlayer();
    private static final int SAMPLE = 3;

    private final Preferences preferences;
    private String name = "";

    public WordListPart(
            ViewContext context, PlatformServices platform, Executor worker, GuessForm form, Preferences preferences) {
        super(context, platform, worker, form);
        this.preferences = preferences;
        var kept = new Own(preferences.get(NAME), form.wordScale().get());
        list(kept).ifPresent(list -> startWith(new Source(kept.name(), list.text()), kept));
        form.getAlphabet().valueProperty().subscribe(alphabet -> refresh());
        form.onPreset(this::useBuiltIn);
    }

    private static Optional<WordList> list(Own own) {
        return ((WordScale) own.scale()).ownList();
    }

    public Choice<Alphabet> getAlphabet() {
        return form.getAlphabet();
    }

    @Override
    String builtInName() {
        return messages.text("list.everydayWords");
    }

    @Override
    Own parse(Source source, Alphabet alphabet) {
        return new Own(source.name(), ListFile.loaded(WordScale.of(WordList.parse(source.text(), alphabet))));
    }

    @Override
    String adopt(@Nullable Own own) {
        if (own == null) {
            form.wordScale().set(WordScale.BUILT_IN);
            return messages.text(
                    "list.aboutEveryday", WordScale.BUILT_IN.secrets().count());
        }
        WordList list = list(own).orElseThrow();
        name = own.name();
        form.wordScale().set(own.scale());
        List<String> all = list.words();
        String sample = String.join(", ", all.subList(0, Math.min(SAMPLE, all.size())));
        return withSkipped(messages.text("list.aboutWords", all.size(), sample, all.size() - SAMPLE), list.skipped());
    }

    // The words themselves are part of the rules, and are kept with them.
    @Override
    void keep() {
        preferences.set(NAME, name);
    }
}

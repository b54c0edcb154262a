package hunch.app.ui.screen.rules;

import hunch.app.model.OwnWordList;
import hunch.app.service.lists.OwnWords;
import hunch.app.ui.mvvm.Choice;
import hunch.app.ui.mvvm.PlatformServices;
import hunch.app.ui.mvvm.ViewContext;
import hunch.core.guess.Alphabet;
import hunch.core.guess.Rules;
import hunch.core.guess.WordList;
import hunch.core.guess.WordScale;
import hunch.core.input.Refusal;
import hunch.core.input.RefusedException;
import java.util.List;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Word's secrets: the built-in words, or an own list in some alphabet. */
public final class WordListChooser extends ListChooser<OwnWordList> {
    private static final int SAMPLE = 3;

    private final int mostWords;
    private @Nullable OwnWords words;
    private @Nullable OwnWordList own;

    /** Starts with the built-in words, and remembers nothing. */
    public WordListChooser(
            ViewContext context, PlatformServices platform, Executor worker, GuessForm form, int mostWords) {
        super(context, platform, worker, form);
        this.mostWords = mostWords;
        form.getAlphabet().valueProperty().subscribe((was, now) -> refresh());
        form.onPreset(this::removeOwnList);
    }

    /** Starts with the list that the player last kept. */
    WordListChooser(ViewContext context, PlatformServices platform, Executor worker, GuessForm form, OwnWords words) {
        this(context, platform, worker, form, Integer.MAX_VALUE);
        this.words = words;
        load(
                words.current(),
                kept -> kept.ifPresent(list -> {
                    startWith(
                            new ListText(list.name(), list.list().text()),
                            list.list().alphabet(),
                            list);
                    form.fill(list.against(form.getHost().getValue()));
                }));
    }

    public Choice<Alphabet> getAlphabet() {
        return form.getAlphabet();
    }

    @Override
    OwnWordList parse(ListText list, Alphabet alphabet) {
        WordList parsed = WordList.parse(list.text(), alphabet);
        if (parsed.words().size() > mostWords) {
            throw new RefusedException(new Refusal.TooManyWords(mostWords));
        }
        return OwnWordList.of(list.name(), parsed);
    }

    @Override
    String useOwn(OwnWordList list) {
        own = list;
        form.wordScale().set(list.scale());
        List<String> all = list.list().words();
        String sample = String.join(", ", all.subList(0, Math.min(SAMPLE, all.size())));
        return withSkipped(
                messages.text("list.aboutWords", all.size(), sample, all.size() - SAMPLE),
                list.list().skipped());
    }

    @Override
    void useDefault() {
        own = null;
        form.wordScale().set(WordScale.BUILT_IN);
        show(
                messages.text("list.everydayWords"),
                messages.text("list.aboutEveryday", WordScale.BUILT_IN.secrets().count()));
    }

    @Override
    void keep(Rules rules) {
        if (words != null) {
            words.keep(own == null ? null : own.withGuesses(rules.guesses()));
        }
    }
}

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
import java.util.List;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Word's secrets: the built-in words, or an own list in some alphabet. */
public final class WordListPart extends ListPart<OwnWordList> {
    private static final int SAMPLE = 3;

    private final OwnWords words;
    private @Nullable OwnWordList own;

    WordListPart(ViewContext context, PlatformServices platform, Executor worker, GuessForm form, OwnWords words) {
        super(context, platform, worker, form);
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
        form.getAlphabet().valueProperty().subscribe((was, now) -> refresh());
        form.onPreset(this::putAway);
    }

    public Choice<Alphabet> getAlphabet() {
        return form.getAlphabet();
    }

    @Override
    OwnWordList parse(ListText list, Alphabet alphabet) {
        return OwnWordList.of(list.name(), WordList.parse(list.text(), alphabet));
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
        words.keep(own == null ? null : own.withGuesses(rules.guesses()));
    }
}

package hunch.app.desktop.challenge;

import hunch.app.desktop.base.Field;
import hunch.app.desktop.base.Stagehand;
import hunch.app.desktop.base.ViewModel;
import hunch.app.desktop.route.FrontRoute;
import hunch.core.challenge.ChallengeCode;
import hunch.core.input.RefusedException;

/** "Play a code". */
public final class CodeViewModel extends ViewModel {
    private final Field entry = new Field();

    public CodeViewModel(Stagehand context) {
        super(context);
    }

    @Override
    public String getTitle() {
        return words.text("code.title");
    }

    public Field getEntry() {
        return entry;
    }

    public void play() {
        try {
            navigator.go(new FrontRoute.Coded(ChallengeCode.find(entry.getText())));
        } catch (RefusedException refused) {
            entry.problem(words.problems().of(refused.refusal()));
        }
    }
}

package hunch.app.desktop.challenge;

import hunch.app.desktop.base.Field;
import hunch.app.desktop.base.Natives;
import hunch.app.desktop.base.Stagehand;
import hunch.app.desktop.base.ViewModel;
import hunch.app.desktop.route.FrontRoute;
import hunch.app.desktop.route.SchoolRoute;
import hunch.core.challenge.ChallengeCode;
import hunch.core.input.RefusedException;

/** "Got a code?". */
public final class CodeViewModel extends ViewModel {
    private final Field entry = new Field();

    private final Natives natives;

    public CodeViewModel(Stagehand context, Natives natives) {
        super(context);
        this.natives = natives;
    }

    @Override
    public String getTitle() {
        return words.text("code.title");
    }

    public Field getEntry() {
        return entry;
    }

    /** Takes the code from whatever was copied, which may be a whole result or message. */
    public void paste() {
        String copied = natives.paste();
        try {
            entry.setText(ChallengeCode.find(copied).code());
        } catch (RefusedException refused) {
            entry.problem(words.text("code.noneCopied"));
        }
    }

    public void showHandIns() {
        navigator.go(new SchoolRoute.HandIns());
    }

    public void play() {
        try {
            navigator.go(new FrontRoute.Coded(ChallengeCode.find(entry.getText())));
        } catch (RefusedException refused) {
            entry.problem(words.problems().of(refused.refusal()));
        }
    }
}

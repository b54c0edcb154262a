package hunch.app.desktop.challenge;

import hunch.app.desktop.base.Navigator;
import hunch.app.desktop.base.Services;
import hunch.core.challenge.ChallengeCode;
import hunch.core.input.RefusedException;

/** "Play a code". */
public final class CodeViewModel extends EntryDialog {
    public CodeViewModel(Services services, Navigator navigator) {
        super(services, navigator);
    }

    @Override
    public String title() {
        return words.text("code.title");
    }

    @Override
    public void play() {
        try {
            navigator.play(services.games().code(ChallengeCode.parse(entry().get())));
        } catch (RefusedException refused) {
            feedback().problem(words.problems().of(refused.refusal()));
        }
    }
}

package hunch.app.service.launch;

import hunch.app.model.AssignmentPage;
import hunch.app.model.DailyKind;
import hunch.app.model.GuessGame;
import hunch.core.detective.DetectiveRules;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.lotto.Lottery;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** What a command can open, in the window and in the terminal alike. A null stands for what was not given. */
public interface FrontEnd {
    void menu();

    void guess(GuessGame game, @Nullable Rules rules);

    void lotto(@Nullable Lottery lottery);

    void detective(DetectiveRules rules);

    void daily(DailyKind kind, @Nullable LocalDate day);

    /** Opens a round or an assignment. The code has been checked. */
    void code(String code);

    void page(AssignmentPage page);

    void yours(Scale.Numbers range, boolean lie);
}

package hunch.app.ui.screen.challenge;

import hunch.app.model.AssignmentPage;
import hunch.app.ui.mvvm.Field;
import hunch.app.ui.mvvm.PlatformServices;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.Route;
import hunch.app.ui.screen.school.PageOpener;
import hunch.core.challenge.ChallengeCode;
import hunch.core.input.RefusedException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The sheet that takes a challenge's code, or an assignment's page. */
public final class CodeViewModel extends ViewModel {
    private final Field entry = new Field();

    private final PlatformServices platform;
    private final PageOpener pages;
    private final @Nullable Path page;

    /** Opens the page at once, if one is given. */
    public CodeViewModel(ViewContext context, PlatformServices platform, PageOpener pages, @Nullable Path page) {
        super(context);
        this.platform = platform;
        this.pages = pages;
        this.page = page;
    }

    @Override
    public void shown() {
        if (page != null) {
            pages.open(page, entry, this::begin);
        }
    }

    @Override
    public String getTitle() {
        return messages.text("code.title");
    }

    public Field getEntry() {
        return entry;
    }

    /** Takes the code from whatever was copied, which may be a whole result or message. */
    public void paste() {
        String copied = platform.paste();
        try {
            entry.setText(ChallengeCode.find(copied).code());
        } catch (RefusedException refused) {
            entry.problem(messages.text("code.noneCopied"));
        }
    }

    public void choosePage() {
        pages.choose(entry, this::begin);
    }

    public void showHandIns() {
        navigator.go(new Route.HandIns());
    }

    public void play() {
        try {
            navigator.go(new Route.PlayCode(ChallengeCode.find(entry.getText())));
        } catch (RefusedException refused) {
            entry.problemToMend(messages.problems().of(refused.refusal()));
        }
    }

    private void begin(AssignmentPage opened) {
        navigator.go(new Route.BeginAssignment(opened.assignment(), opened.title(), opened.instructions()));
    }
}

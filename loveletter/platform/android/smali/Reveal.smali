# Shows the WebView again after the app has been in the background.
.class final Lgames/loveletter/table/Reveal;
.super Landroid/webkit/WebView$VisualStateCallback;
.implements Ljava/lang/Runnable;

.field private final activity:Lgames/loveletter/table/MainActivity;
.field private done:Z

.method private constructor <init>(Lgames/loveletter/table/MainActivity;)V
    .locals 0
    invoke-direct {p0}, Landroid/webkit/WebView$VisualStateCallback;-><init>()V
    iput-object p1, p0, Lgames/loveletter/table/Reveal;->activity:Lgames/loveletter/table/MainActivity;
    return-void
.end method

# When the page as it is now can be drawn; or after two seconds, so that a silent WebView leaves no blank app.
.method static onceRedrawn(Lgames/loveletter/table/MainActivity;)V
    .locals 4
    new-instance v0, Lgames/loveletter/table/Reveal;
    invoke-direct {v0, p0}, Lgames/loveletter/table/Reveal;-><init>(Lgames/loveletter/table/MainActivity;)V
    iget-object v1, p0, Lgames/loveletter/table/MainActivity;->web:Landroid/webkit/WebView;
    const-wide/16 v2, 0
    invoke-virtual {v1, v2, v3, v0}, Landroid/webkit/WebView;->postVisualStateCallback(JLandroid/webkit/WebView$VisualStateCallback;)V
    const-wide/16 v2, 2000
    invoke-virtual {v1, v0, v2, v3}, Landroid/view/View;->postDelayed(Ljava/lang/Runnable;J)Z
    return-void
.end method

.method public onComplete(J)V
    .locals 0
    invoke-virtual {p0}, Lgames/loveletter/table/Reveal;->run()V
    return-void
.end method

# Acts once, and only in front: a late call must not undo a later onStop.
.method public run()V
    .locals 2
    iget-boolean v0, p0, Lgames/loveletter/table/Reveal;->done:Z
    if-nez v0, :end
    const/4 v0, 1
    iput-boolean v0, p0, Lgames/loveletter/table/Reveal;->done:Z
    iget-object v0, p0, Lgames/loveletter/table/Reveal;->activity:Lgames/loveletter/table/MainActivity;
    iget-boolean v1, v0, Lgames/loveletter/table/MainActivity;->inFront:Z
    if-eqz v1, :end
    iget-object v0, v0, Lgames/loveletter/table/MainActivity;->web:Landroid/webkit/WebView;
    const/4 v1, 0
    invoke-virtual {v0, v1}, Landroid/view/View;->setVisibility(I)V
    invoke-virtual {v0}, Landroid/view/View;->requestFocus()Z
    :end
    return-void
.end method

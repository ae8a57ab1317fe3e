# One WebView, and the life of the app around it.
.class public final Lgames/loveletter/table/MainActivity;
.super Landroid/app/Activity;

.field frame:Landroid/widget/FrameLayout;
.field files:Lgames/loveletter/table/Files;
# Null until the first onResume, and again after its renderer has died.
.field web:Landroid/webkit/WebView;
.field inFront:Z
.field volatile catchingBack:Z

.method public constructor <init>()V
    .locals 0
    invoke-direct {p0}, Landroid/app/Activity;-><init>()V
    return-void
.end method

.method protected onCreate(Landroid/os/Bundle;)V
    .locals 2
    invoke-super {p0, p1}, Landroid/app/Activity;->onCreate(Landroid/os/Bundle;)V

    # FLAG_SECURE: no screenshots, and a blank card in the app switcher.
    invoke-virtual {p0}, Landroid/app/Activity;->getWindow()Landroid/view/Window;
    move-result-object v0
    const/16 v1, 0x2000
    invoke-virtual {v0, v1}, Landroid/view/Window;->addFlags(I)V

    # Android 15 draws under its bars and the keyboard. A WebView ignores padding, so a frame takes it.
    new-instance v0, Landroid/widget/FrameLayout;
    invoke-direct {v0, p0}, Landroid/widget/FrameLayout;-><init>(Landroid/content/Context;)V
    const/4 v1, 1
    invoke-virtual {v0, v1}, Landroid/view/View;->setFitsSystemWindows(Z)V
    invoke-virtual {p0, v0}, Landroid/app/Activity;->setContentView(Landroid/view/View;)V
    iput-object v0, p0, Lgames/loveletter/table/MainActivity;->frame:Landroid/widget/FrameLayout;

    new-instance v0, Lgames/loveletter/table/Files;
    invoke-direct {v0, p0}, Lgames/loveletter/table/Files;-><init>(Lgames/loveletter/table/MainActivity;)V
    iput-object v0, p0, Lgames/loveletter/table/MainActivity;->files:Lgames/loveletter/table/Files;
    return-void
.end method

.method private open()V
    .locals 4
    new-instance v0, Landroid/webkit/WebView;
    invoke-direct {v0, p0}, Landroid/webkit/WebView;-><init>(Landroid/content/Context;)V
    iput-object v0, p0, Lgames/loveletter/table/MainActivity;->web:Landroid/webkit/WebView;
    # Night, or it flashes white before the page is there.
    const v1, 0xFF0F1A2E
    invoke-virtual {v0, v1}, Landroid/view/View;->setBackgroundColor(I)V

    invoke-virtual {v0}, Landroid/webkit/WebView;->getSettings()Landroid/webkit/WebSettings;
    move-result-object v1
    const/4 v2, 1
    invoke-virtual {v1, v2}, Landroid/webkit/WebSettings;->setJavaScriptEnabled(Z)V
    invoke-virtual {v1, v2}, Landroid/webkit/WebSettings;->setDomStorageEnabled(Z)V
    const/4 v2, 0
    invoke-virtual {v1, v2}, Landroid/webkit/WebSettings;->setAllowFileAccess(Z)V
    invoke-virtual {v1, v2}, Landroid/webkit/WebSettings;->setMediaPlaybackRequiresUserGesture(Z)V

    new-instance v1, Lgames/loveletter/table/Site;
    invoke-direct {v1, p0}, Lgames/loveletter/table/Site;-><init>(Lgames/loveletter/table/MainActivity;)V
    invoke-virtual {v0, v1}, Landroid/webkit/WebView;->setWebViewClient(Landroid/webkit/WebViewClient;)V
    new-instance v2, Lgames/loveletter/table/WorkerSite;
    invoke-direct {v2, v1}, Lgames/loveletter/table/WorkerSite;-><init>(Lgames/loveletter/table/Site;)V
    invoke-static {}, Landroid/webkit/ServiceWorkerController;->getInstance()Landroid/webkit/ServiceWorkerController;
    move-result-object v3
    invoke-virtual {v3, v2}, Landroid/webkit/ServiceWorkerController;->setServiceWorkerClient(Landroid/webkit/ServiceWorkerClient;)V

    iget-object v1, p0, Lgames/loveletter/table/MainActivity;->files:Lgames/loveletter/table/Files;
    invoke-virtual {v0, v1}, Landroid/webkit/WebView;->setWebChromeClient(Landroid/webkit/WebChromeClient;)V
    new-instance v1, Lgames/loveletter/table/Bridge;
    invoke-direct {v1, p0}, Lgames/loveletter/table/Bridge;-><init>(Lgames/loveletter/table/MainActivity;)V
    const-string v2, "LoveLetterShell"
    invoke-virtual {v0, v1, v2}, Landroid/webkit/WebView;->addJavascriptInterface(Ljava/lang/Object;Ljava/lang/String;)V

    iget-object v1, p0, Lgames/loveletter/table/MainActivity;->frame:Landroid/widget/FrameLayout;
    invoke-virtual {v1, v0}, Landroid/view/ViewGroup;->addView(Landroid/view/View;)V
    sget-object v1, Lgames/loveletter/table/Site;->HOME:Ljava/lang/String;
    invoke-virtual {v0, v1}, Landroid/webkit/WebView;->loadUrl(Ljava/lang/String;)V
    return-void
.end method

.method private close()V
    .locals 2
    iget-object v0, p0, Lgames/loveletter/table/MainActivity;->web:Landroid/webkit/WebView;
    if-eqz v0, :done
    iget-object v1, p0, Lgames/loveletter/table/MainActivity;->frame:Landroid/widget/FrameLayout;
    invoke-virtual {v1, v0}, Landroid/view/ViewGroup;->removeView(Landroid/view/View;)V
    invoke-virtual {v0}, Landroid/webkit/WebView;->destroy()V
    const/4 v0, 0
    iput-object v0, p0, Lgames/loveletter/table/MainActivity;->web:Landroid/webkit/WebView;
    :done
    return-void
.end method

# A WebView whose renderer has died is of no more use. In the background, the next one waits for onResume.
.method replaceWebView()V
    .locals 1
    invoke-direct {p0}, Lgames/loveletter/table/MainActivity;->close()V
    iget-boolean v0, p0, Lgames/loveletter/table/MainActivity;->inFront:Z
    if-eqz v0, :done
    invoke-direct {p0}, Lgames/loveletter/table/MainActivity;->open()V
    :done
    return-void
.end method

.method private tell(Ljava/lang/String;)V
    .locals 3
    iget-object v0, p0, Lgames/loveletter/table/MainActivity;->web:Landroid/webkit/WebView;
    if-eqz v0, :done
    const-string v1, "window.loveLetterSignal && window.loveLetterSignal('SIGNAL')"
    const-string v2, "SIGNAL"
    invoke-virtual {v1, v2, p1}, Ljava/lang/String;->replace(Ljava/lang/CharSequence;Ljava/lang/CharSequence;)Ljava/lang/String;
    move-result-object v1
    const/4 v2, 0
    invoke-virtual {v0, v1, v2}, Landroid/webkit/WebView;->evaluateJavascript(Ljava/lang/String;Landroid/webkit/ValueCallback;)V
    :done
    return-void
.end method

.method protected onResume()V
    .locals 2
    invoke-super {p0}, Landroid/app/Activity;->onResume()V
    const/4 v0, 1
    iput-boolean v0, p0, Lgames/loveletter/table/MainActivity;->inFront:Z
    iget-object v0, p0, Lgames/loveletter/table/MainActivity;->web:Landroid/webkit/WebView;
    if-nez v0, :returning
    invoke-direct {p0}, Lgames/loveletter/table/MainActivity;->open()V
    return-void

    :returning
    const-string v1, "visible"
    invoke-direct {p0, v1}, Lgames/loveletter/table/MainActivity;->tell(Ljava/lang/String;)V
    invoke-static {p0}, Lgames/loveletter/table/Reveal;->onceRedrawn(Lgames/loveletter/table/MainActivity;)V
    return-void
.end method

.method protected onPause()V
    .locals 1
    const/4 v0, 0
    iput-boolean v0, p0, Lgames/loveletter/table/MainActivity;->inFront:Z
    const-string v0, "hidden"
    invoke-direct {p0, v0}, Lgames/loveletter/table/MainActivity;->tell(Ljava/lang/String;)V
    invoke-super {p0}, Landroid/app/Activity;->onPause()V
    return-void
.end method

# The WebView's last frame may hold a hand. It stays INVISIBLE until Reveal knows of a newer one.
.method protected onStop()V
    .locals 2
    iget-object v0, p0, Lgames/loveletter/table/MainActivity;->web:Landroid/webkit/WebView;
    if-eqz v0, :done
    const/4 v1, 4
    invoke-virtual {v0, v1}, Landroid/view/View;->setVisibility(I)V
    :done
    invoke-super {p0}, Landroid/app/Activity;->onStop()V
    return-void
.end method

.method protected onDestroy()V
    .locals 0
    invoke-direct {p0}, Lgames/loveletter/table/MainActivity;->close()V
    invoke-super {p0}, Landroid/app/Activity;->onDestroy()V
    return-void
.end method

.method public onBackPressed()V
    .locals 1
    iget-boolean v0, p0, Lgames/loveletter/table/MainActivity;->catchingBack:Z
    if-eqz v0, :leave
    const-string v0, "back"
    invoke-direct {p0, v0}, Lgames/loveletter/table/MainActivity;->tell(Ljava/lang/String;)V
    return-void

    :leave
    invoke-super {p0}, Landroid/app/Activity;->onBackPressed()V
    return-void
.end method

.method protected onActivityResult(IILandroid/content/Intent;)V
    .locals 1
    iget-object v0, p0, Lgames/loveletter/table/MainActivity;->files:Lgames/loveletter/table/Files;
    invoke-virtual {v0, p1, p2, p3}, Lgames/loveletter/table/Files;->picked(IILandroid/content/Intent;)V
    return-void
.end method

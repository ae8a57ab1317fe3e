# window.LoveLetterShell. The page calls it on a thread that may not touch views, so what needs one goes to
# the main thread as a message: 1 stay awake, 2 one tap of the motor, 3 save a file, 4 share a picture,
# 5 share a link.
.class public final Lgames/loveletter/table/Bridge;
.super Ljava/lang/Object;
.implements Landroid/os/Handler$Callback;

.field private final activity:Lgames/loveletter/table/MainActivity;
.field private final main:Landroid/os/Handler;
# The file that the page is handing over, as arrays of bytes.
.field private pieces:Ljava/util/ArrayList;

.method constructor <init>(Lgames/loveletter/table/MainActivity;)V
    .locals 2
    invoke-direct {p0}, Ljava/lang/Object;-><init>()V
    iput-object p1, p0, Lgames/loveletter/table/Bridge;->activity:Lgames/loveletter/table/MainActivity;
    invoke-static {}, Landroid/os/Looper;->getMainLooper()Landroid/os/Looper;
    move-result-object v1
    new-instance v0, Landroid/os/Handler;
    invoke-direct {v0, v1, p0}, Landroid/os/Handler;-><init>(Landroid/os/Looper;Landroid/os/Handler$Callback;)V
    iput-object v0, p0, Lgames/loveletter/table/Bridge;->main:Landroid/os/Handler;
    return-void
.end method

.method private static isOn(Ljava/lang/Object;)Z
    .locals 1
    const-string v0, "1"
    invoke-virtual {v0, p0}, Ljava/lang/String;->equals(Ljava/lang/Object;)Z
    move-result v0
    return v0
.end method

# send(what, payload, milliseconds to wait)
.method private send(ILjava/lang/Object;I)V
    .locals 4
    iget-object v0, p0, Lgames/loveletter/table/Bridge;->main:Landroid/os/Handler;
    invoke-virtual {v0, p1, p2}, Landroid/os/Handler;->obtainMessage(ILjava/lang/Object;)Landroid/os/Message;
    move-result-object v1
    int-to-long v2, p3
    invoke-virtual {v0, v1, v2, v3}, Landroid/os/Handler;->sendMessageDelayed(Landroid/os/Message;J)Z
    return-void
.end method

.method public catchBack(Ljava/lang/String;)V
    .locals 2
    .annotation runtime Landroid/webkit/JavascriptInterface;
    .end annotation
    invoke-static {p1}, Lgames/loveletter/table/Bridge;->isOn(Ljava/lang/Object;)Z
    move-result v1
    iget-object v0, p0, Lgames/loveletter/table/Bridge;->activity:Lgames/loveletter/table/MainActivity;
    iput-boolean v1, v0, Lgames/loveletter/table/MainActivity;->catchingBack:Z
    return-void
.end method

.method public keepAwake(Ljava/lang/String;)V
    .locals 2
    .annotation runtime Landroid/webkit/JavascriptInterface;
    .end annotation
    const/4 v0, 1
    const/4 v1, 0
    invoke-direct {p0, v0, p1, v1}, Lgames/loveletter/table/Bridge;->send(ILjava/lang/Object;I)V
    return-void
.end method

# "20,40,20" is milliseconds on and off in turn. Running the motor for a time needs a permission, so each
# "on" becomes one tap of haptic feedback. The pattern ends at anything that is not a number.
.method public vibrate(Ljava/lang/String;)V
    .locals 6
    .annotation runtime Landroid/webkit/JavascriptInterface;
    .end annotation
    const-string v0, ","
    invoke-virtual {p1, v0}, Ljava/lang/String;->split(Ljava/lang/String;)[Ljava/lang/String;
    move-result-object v0
    const/4 v1, 0    # index
    const/4 v2, 0    # milliseconds so far
    :next
    array-length v3, v0
    if-ge v1, v3, :done
    aget-object v3, v0, v1
    :try
    invoke-static {v3}, Ljava/lang/Integer;->parseInt(Ljava/lang/String;)I
    move-result v3
    :tried
    .catch Ljava/lang/NumberFormatException; {:try .. :tried} :done
    and-int/lit8 v4, v1, 1
    if-nez v4, :advance
    if-lez v3, :advance
    const/4 v4, 2
    const/4 v5, 0
    invoke-direct {p0, v4, v5, v2}, Lgames/loveletter/table/Bridge;->send(ILjava/lang/Object;I)V
    :advance
    add-int/2addr v2, v3
    add-int/lit8 v1, v1, 1
    goto :next
    :done
    return-void
.end method

.method public beginFile()V
    .locals 1
    .annotation runtime Landroid/webkit/JavascriptInterface;
    .end annotation
    new-instance v0, Ljava/util/ArrayList;
    invoke-direct {v0}, Ljava/util/ArrayList;-><init>()V
    iput-object v0, p0, Lgames/loveletter/table/Bridge;->pieces:Ljava/util/ArrayList;
    return-void
.end method

.method public addText(Ljava/lang/String;)V
    .locals 2
    .annotation runtime Landroid/webkit/JavascriptInterface;
    .end annotation
    const-string v1, "UTF-8"
    invoke-virtual {p1, v1}, Ljava/lang/String;->getBytes(Ljava/lang/String;)[B
    move-result-object v1
    iget-object v0, p0, Lgames/loveletter/table/Bridge;->pieces:Ljava/util/ArrayList;
    invoke-virtual {v0, v1}, Ljava/util/ArrayList;->add(Ljava/lang/Object;)Z
    return-void
.end method

.method public saveFile(Ljava/lang/String;)V
    .locals 3
    .annotation runtime Landroid/webkit/JavascriptInterface;
    .end annotation
    iget-object v0, p0, Lgames/loveletter/table/Bridge;->pieces:Ljava/util/ArrayList;
    invoke-virtual {p0}, Lgames/loveletter/table/Bridge;->beginFile()V
    filled-new-array {p1, v0}, [Ljava/lang/Object;
    move-result-object v1
    const/4 v0, 3
    const/4 v2, 0
    invoke-direct {p0, v0, v1, v2}, Lgames/loveletter/table/Bridge;->send(ILjava/lang/Object;I)V
    return-void
.end method

.method public sharePicture(Ljava/lang/String;Ljava/lang/String;)V
    .locals 3
    .annotation runtime Landroid/webkit/JavascriptInterface;
    .end annotation
    filled-new-array {p1, p2}, [Ljava/lang/Object;
    move-result-object v1
    const/4 v0, 4
    const/4 v2, 0
    invoke-direct {p0, v0, v1, v2}, Lgames/loveletter/table/Bridge;->send(ILjava/lang/Object;I)V
    return-void
.end method

.method public shareLink(Ljava/lang/String;Ljava/lang/String;)V
    .locals 3
    .annotation runtime Landroid/webkit/JavascriptInterface;
    .end annotation
    filled-new-array {p1, p2}, [Ljava/lang/Object;
    move-result-object v1
    const/4 v0, 5
    const/4 v2, 0
    invoke-direct {p0, v0, v1, v2}, Lgames/loveletter/table/Bridge;->send(ILjava/lang/Object;I)V
    return-void
.end method

.method public handleMessage(Landroid/os/Message;)Z
    .locals 5
    iget-object v0, p0, Lgames/loveletter/table/Bridge;->activity:Lgames/loveletter/table/MainActivity;
    iget-object v1, v0, Lgames/loveletter/table/MainActivity;->frame:Landroid/widget/FrameLayout;
    iget v2, p1, Landroid/os/Message;->what:I
    iget-object v3, p1, Landroid/os/Message;->obj:Ljava/lang/Object;
    const/4 v4, 2
    if-eq v2, v4, :tap
    if-gt v2, v4, :pair

    invoke-static {v3}, Lgames/loveletter/table/Bridge;->isOn(Ljava/lang/Object;)Z
    move-result v2
    invoke-virtual {v1, v2}, Landroid/view/View;->setKeepScreenOn(Z)V
    goto :done

    :tap
    const/4 v2, 1    # HapticFeedbackConstants.VIRTUAL_KEY
    invoke-virtual {v1, v2}, Landroid/view/View;->performHapticFeedback(I)Z
    goto :done

    # The other messages carry a name or title (v1), and what bears it (v3).
    :pair
    check-cast v3, [Ljava/lang/Object;
    const/4 v4, 0
    aget-object v1, v3, v4
    check-cast v1, Ljava/lang/String;
    const/4 v4, 1
    aget-object v3, v3, v4
    const/4 v4, 4
    if-eq v2, v4, :picture
    if-gt v2, v4, :link

    check-cast v3, Ljava/util/ArrayList;
    iget-object v0, v0, Lgames/loveletter/table/MainActivity;->files:Lgames/loveletter/table/Files;
    invoke-virtual {v0, v1, v3}, Lgames/loveletter/table/Files;->save(Ljava/lang/String;Ljava/util/ArrayList;)V
    goto :done

    :picture
    check-cast v3, Ljava/lang/String;
    invoke-static {v0, v1, v3}, Lgames/loveletter/table/Sharing;->picture(Lgames/loveletter/table/MainActivity;Ljava/lang/String;Ljava/lang/String;)V
    goto :done

    :link
    check-cast v3, Ljava/lang/String;
    invoke-static {v0, v1, v3}, Lgames/loveletter/table/Sharing;->link(Lgames/loveletter/table/MainActivity;Ljava/lang/String;Ljava/lang/String;)V

    :done
    const/4 v0, 1
    return v0
.end method

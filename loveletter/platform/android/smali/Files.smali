# Import and export through the system's file picker, which needs no permission.
# Its requests: 1 choose a file to read, 2 choose where to write.
.class final Lgames/loveletter/table/Files;
.super Landroid/webkit/WebChromeClient;

.field private final activity:Lgames/loveletter/table/MainActivity;
# While the picker is open: the <input type=file> that waits, or the arrays of bytes to write.
.field private input:Landroid/webkit/ValueCallback;
.field private pieces:Ljava/util/ArrayList;

.method constructor <init>(Lgames/loveletter/table/MainActivity;)V
    .locals 0
    invoke-direct {p0}, Landroid/webkit/WebChromeClient;-><init>()V
    iput-object p1, p0, Lgames/loveletter/table/Files;->activity:Lgames/loveletter/table/MainActivity;
    return-void
.end method

# Any type, whatever the input accepts: Android has none for .jsonl, and would grey such files out.
.method public onShowFileChooser(Landroid/webkit/WebView;Landroid/webkit/ValueCallback;Landroid/webkit/WebChromeClient$FileChooserParams;)Z
    .locals 3
    const/4 v0, 0
    invoke-direct {p0, v0}, Lgames/loveletter/table/Files;->answerInput([Landroid/net/Uri;)V
    iput-object p2, p0, Lgames/loveletter/table/Files;->input:Landroid/webkit/ValueCallback;
    new-instance v0, Landroid/content/Intent;
    const-string v1, "android.intent.action.OPEN_DOCUMENT"
    invoke-direct {v0, v1}, Landroid/content/Intent;-><init>(Ljava/lang/String;)V
    const-string v1, "*/*"
    const/4 v2, 1
    invoke-direct {p0, v0, v1, v2}, Lgames/loveletter/table/Files;->pick(Landroid/content/Intent;Ljava/lang/String;I)V
    const/4 v0, 1
    return v0
.end method

# save(name, pieces). With any more exact type, the picker would add its own ending to the name.
.method save(Ljava/lang/String;Ljava/util/ArrayList;)V
    .locals 3
    iput-object p2, p0, Lgames/loveletter/table/Files;->pieces:Ljava/util/ArrayList;
    new-instance v0, Landroid/content/Intent;
    const-string v1, "android.intent.action.CREATE_DOCUMENT"
    invoke-direct {v0, v1}, Landroid/content/Intent;-><init>(Ljava/lang/String;)V
    const-string v1, "android.intent.extra.TITLE"
    invoke-virtual {v0, v1, p1}, Landroid/content/Intent;->putExtra(Ljava/lang/String;Ljava/lang/String;)Landroid/content/Intent;
    const-string v1, "application/octet-stream"
    const/4 v2, 2
    invoke-direct {p0, v0, v1, v2}, Lgames/loveletter/table/Files;->pick(Landroid/content/Intent;Ljava/lang/String;I)V
    return-void
.end method

# pick(intent, media type, request)
.method private pick(Landroid/content/Intent;Ljava/lang/String;I)V
    .locals 2
    invoke-virtual {p1, p2}, Landroid/content/Intent;->setType(Ljava/lang/String;)Landroid/content/Intent;
    const-string v0, "android.intent.category.OPENABLE"
    invoke-virtual {p1, v0}, Landroid/content/Intent;->addCategory(Ljava/lang/String;)Landroid/content/Intent;
    iget-object v0, p0, Lgames/loveletter/table/Files;->activity:Lgames/loveletter/table/MainActivity;
    :try
    invoke-virtual {v0, p1, p3}, Landroid/app/Activity;->startActivityForResult(Landroid/content/Intent;I)V
    :tried
    .catch Landroid/content/ActivityNotFoundException; {:try .. :tried} :none
    return-void

    :none
    const-string v0, "no_picker"
    invoke-virtual {p0, v0}, Lgames/loveletter/table/Files;->say(Ljava/lang/String;)V
    const/4 v0, 0
    const/4 v1, 0
    invoke-virtual {p0, p3, v0, v1}, Lgames/loveletter/table/Files;->picked(IILandroid/content/Intent;)V
    return-void
.end method

# picked(request, result code, data)
.method picked(IILandroid/content/Intent;)V
    .locals 3
    # One address in an array, or null if the user cancelled.
    invoke-static {p2, p3}, Landroid/webkit/WebChromeClient$FileChooserParams;->parseResult(ILandroid/content/Intent;)[Landroid/net/Uri;
    move-result-object v0
    const/4 v1, 1
    if-ne p1, v1, :export
    invoke-direct {p0, v0}, Lgames/loveletter/table/Files;->answerInput([Landroid/net/Uri;)V
    return-void

    :export
    iget-object v1, p0, Lgames/loveletter/table/Files;->pieces:Ljava/util/ArrayList;
    const/4 v2, 0
    iput-object v2, p0, Lgames/loveletter/table/Files;->pieces:Ljava/util/ArrayList;
    if-eqz v0, :done
    # No pieces: Android ended the app while the picker was open.
    if-eqz v1, :failed
    aget-object v0, v0, v2
    # "w" alone may leave the tail of a longer file, but some cloud drives know no other mode.
    const-string v2, "wt"
    invoke-direct {p0, v0, v2, v1}, Lgames/loveletter/table/Files;->write(Landroid/net/Uri;Ljava/lang/String;Ljava/util/ArrayList;)Z
    move-result v2
    if-nez v2, :done
    const-string v2, "w"
    invoke-direct {p0, v0, v2, v1}, Lgames/loveletter/table/Files;->write(Landroid/net/Uri;Ljava/lang/String;Ljava/util/ArrayList;)Z
    move-result v2
    if-nez v2, :done
    :failed
    const-string v0, "not_saved"
    invoke-virtual {p0, v0}, Lgames/loveletter/table/Files;->say(Ljava/lang/String;)V
    :done
    return-void
.end method

# An input that is never answered, if only with null, never opens the picker again.
.method private answerInput([Landroid/net/Uri;)V
    .locals 2
    iget-object v0, p0, Lgames/loveletter/table/Files;->input:Landroid/webkit/ValueCallback;
    if-eqz v0, :done
    const/4 v1, 0
    iput-object v1, p0, Lgames/loveletter/table/Files;->input:Landroid/webkit/ValueCallback;
    invoke-interface {v0, p1}, Landroid/webkit/ValueCallback;->onReceiveValue(Ljava/lang/Object;)V
    :done
    return-void
.end method

# write(address, mode, pieces): whether it worked
.method private write(Landroid/net/Uri;Ljava/lang/String;Ljava/util/ArrayList;)Z
    .locals 3
    :try
    iget-object v0, p0, Lgames/loveletter/table/Files;->activity:Lgames/loveletter/table/MainActivity;
    invoke-virtual {v0}, Landroid/content/Context;->getContentResolver()Landroid/content/ContentResolver;
    move-result-object v0
    invoke-virtual {v0, p1, p2}, Landroid/content/ContentResolver;->openOutputStream(Landroid/net/Uri;Ljava/lang/String;)Ljava/io/OutputStream;
    move-result-object v0
    const/4 v1, 0    # index
    :next
    invoke-virtual {p3}, Ljava/util/ArrayList;->size()I
    move-result v2
    if-ge v1, v2, :written
    invoke-virtual {p3, v1}, Ljava/util/ArrayList;->get(I)Ljava/lang/Object;
    move-result-object v2
    check-cast v2, [B
    invoke-virtual {v0, v2}, Ljava/io/OutputStream;->write([B)V
    add-int/lit8 v1, v1, 1
    goto :next
    :written
    invoke-virtual {v0}, Ljava/io/OutputStream;->close()V
    :tried
    .catch Ljava/lang/Exception; {:try .. :tried} :failed
    const/4 v0, 1
    return v0

    :failed
    const/4 v0, 0
    return v0
.end method

# Shows the sentence of that name: see loveletter/packaging/android/strings.py.
.method say(Ljava/lang/String;)V
    .locals 4
    iget-object v0, p0, Lgames/loveletter/table/Files;->activity:Lgames/loveletter/table/MainActivity;
    invoke-virtual {v0}, Landroid/content/Context;->getResources()Landroid/content/res/Resources;
    move-result-object v1
    const-string v2, "string"
    invoke-virtual {v0}, Landroid/content/Context;->getPackageName()Ljava/lang/String;
    move-result-object v3
    invoke-virtual {v1, p1, v2, v3}, Landroid/content/res/Resources;->getIdentifier(Ljava/lang/String;Ljava/lang/String;Ljava/lang/String;)I
    move-result v1
    const/4 v2, 1    # Toast.LENGTH_LONG
    invoke-static {v0, v1, v2}, Landroid/widget/Toast;->makeText(Landroid/content/Context;II)Landroid/widget/Toast;
    move-result-object v0
    invoke-virtual {v0}, Landroid/widget/Toast;->show()V
    return-void
.end method

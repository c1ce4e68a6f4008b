# R8 and ProGuard's Android plugin find these rules in the jar. Gson and OkHttp bring their own.

# Gson reads and writes the SDK's records by reflection, in answers and in the files that a device keeps.
-keep class dev.meanwhile.sdk.** { *; }
-keepattributes Signature,Record,InnerClasses,EnclosingMethod

# Only a game that plays offline has the engine.
-dontwarn dev.meanwhile.engine.**

# Named by the SDK's libraries, and never loaded on a device.
-dontwarn org.jspecify.annotations.**
-dontwarn org.slf4j.impl.**

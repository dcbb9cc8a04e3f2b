@echo off
rem Runs the kit from any folder. In a clone, it builds first if the sources are newer than the last
rem build. Paths are never expanded inside parentheses, which "Program Files (x86)" would end.
setlocal DisableDelayedExpansion
set "KIT=%~dp0"
set "KIT=%KIT:~0,-1%"
set "JDK="
set "WHY="

rem Java changes each letter of its arguments that is outside the system's code page. So it is given
rem only what it must read before the kit runs, by short names or from the current folder.
for %%K in ("%KIT%") do set "SHORT=%%~sK"
set "NEAR=%SHORT%"
if /i "%CD%"=="%KIT%" set "NEAR=."

if exist "%KIT%\runtime\bin\java.exe" set "JDK=%SHORT%\runtime"
rem An installer puts the runtime beside the kit's folder.
if not defined JDK if exist "%KIT%\..\runtime\bin\java.exe" set "JDK=%SHORT%\..\runtime"
if defined JDK goto :archive
if defined JAVA_HOME set "JAVA_HOME=%JAVA_HOME:"=%"
if defined JAVA_HOME call :try "%JAVA_HOME%"
if not defined JDK for /f "delims=" %%J in ('where javac 2^>nul') do call :try "%%~dpJ.."
for %%V in ("Eclipse Adoptium" Java Microsoft "Amazon Corretto" Zulu) do call :scan "%ProgramFiles%\%%~V"
call :scan "%LOCALAPPDATA%\Programs\Eclipse Adoptium"
call :scan "%USERPROFILE%\.jdks"
if not defined JDK goto :no_jdk
if not exist "%KIT%\lib\backtrack.jar" goto :clone

:archive
set "OPTIONS=%NEAR%\lib\java.options"
set "JAVAFX=%NEAR%\lib\javafx"
set "JARS=%NEAR%\lib\*"
rem The kit makes its ahead-of-time caches here, in the background, at its first start.
for %%A in ("%LOCALAPPDATA%\backtrack\start\kit.aot") do set "AOT=%%~sA"
goto :run

:clone
set "OPTIONS=%NEAR%\src\main\launcher\java.options"
set "JAVAFX=%NEAR%\target\javafx"
set "JARS=%NEAR%\target\backtrack.jar;%NEAR%\target\lib\*"
set "AOT=%NEAR%\target\kit.aot"
if not exist "%KIT%\target\built" goto :build
if not exist "%KIT%\target\backtrack.jar" goto :build
rem Only 3 means "newer", so a computer that forbids PowerShell does not build at every start.
powershell -NoProfile -Command "Set-Location -LiteralPath $env:KIT; $built = (Get-Item target\built).LastWriteTime; if (Get-ChildItem -Recurse -File -LiteralPath src\main | Where-Object LastWriteTime -gt $built) { exit 3 }; if (Get-Item pom.xml, target\backtrack.jar | Where-Object LastWriteTime -gt $built) { exit 3 }" <nul >nul 2>nul
if not "%errorlevel%"=="3" goto :run

:build
where mvn >nul 2>nul
if errorlevel 1 goto :no_maven
echo Building backtrack. This takes a minute or two, the first time only. 1>&2
if not exist "%KIT%\target" mkdir "%KIT%\target"
rmdir /s /q "%KIT%\target\lib" "%KIT%\target\javafx" 2>nul
del /f /q "%KIT%\target\built" "%KIT%\target\kit.aot" "%KIT%\target\worker.aot" 2>nul
set "JAVA_HOME=%JDK%"
call mvn -B -q -f "%NEAR%\pom.xml" -Dquick -Dmaven.test.skip package >"%KIT%\target\build.log" 2>&1 <nul
if errorlevel 1 goto :failed
rem Only for speed: the kit runs without the caches, so a failure here is no error.
"%JDK%\bin\java" "@%OPTIONS%" --module-path "%JAVAFX%" -cp "%JARS%" "-XX:AOTCacheOutput=%AOT%" backtrack.cli.StartupCacheTraining "%NEAR%\target\training" >>"%KIT%\target\build.log" 2>&1 <nul
rmdir /s /q "%KIT%\target\training" 2>nul
echo built>"%KIT%\target\built"

:run
rem These two commands are all search, which the optimising compiler makes much faster.
set "JIT="
if "%~1"=="solve" set "JIT=-XX:TieredStopAtLevel=4"
if "%~1"=="generate" set "JIT=-XX:TieredStopAtLevel=4"
set "CACHE=-Xshare:auto"
if exist "%AOT%" set "CACHE=-XX:AOTCache=%AOT%"
rem The kit writes UTF-8. The console's code page is put back afterwards.
set "PAGE="
for /f "tokens=2 delims=:." %%P in ('chcp 2^>nul ^<nul') do set "PAGE=%%P"
if defined PAGE chcp 65001 >nul <nul
"%JDK%\bin\java" "@%OPTIONS%" --module-path "%JAVAFX%" -cp "%JARS%" %JIT% "%CACHE%" -Xlog:disable backtrack.cli.Main %*
set "STATUS=%errorlevel%"
if defined PAGE chcp %PAGE% >nul <nul
if not "%STATUS%"=="0" if "%~1"=="" call :wait
exit /b %STATUS%

:scan
if defined JDK exit /b
if not exist "%~1" exit /b
pushd "%~1"
for /d %%J in (*) do call :try "%~1\%%J"
popd
exit /b

:try
if defined JDK exit /b
if not exist "%~1\bin\javac.exe" exit /b
if not exist "%~1\release" exit /b
rem There is no JavaFX for ARM64 Windows, which runs an x64 JDK instead.
findstr /r /c:"^OS_ARCH=.aarch64" "%~s1\release" >nul && exit /b
set "FEATURE=0"
for /f "usebackq tokens=1,2 delims==.-" %%A in ("%~1\release") do if "%%A"=="JAVA_VERSION" set FEATURE=%%B
set "FEATURE=%FEATURE:"=%"
if %FEATURE% geq 25 set "JDK=%~fs1"
exit /b

:no_jdk
set "WHY=backtrack needs JDK 25 or later for x64, even on an ARM computer, and found none. Install one, such as Eclipse Temurin 25. If you have one already, set JAVA_HOME to its folder."
goto :refuse

:no_maven
set "WHY=backtrack builds itself with Maven on first use, and 'mvn' is not on the PATH. Install Maven 3.8 or later."
goto :refuse

:failed
set "WHY=The build failed. All that it said is in target\build.log, in the kit's folder."

:refuse
echo %WHY% 1>&2
mkdir "%LOCALAPPDATA%\backtrack" 2>nul
>"%LOCALAPPDATA%\backtrack\failure.log" echo %WHY%
if "%~1"=="" call :wait
exit /b 2

:wait
rem After a double click, the console would close before its message could be read.
pause 1>&2
exit /b
